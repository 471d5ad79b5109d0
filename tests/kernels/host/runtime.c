// Runs an OpenCL kernel that was compiled for the host. Work-items are coroutines that take turns at barriers.

#include <stddef.h>
#include <ucontext.h>

enum { kMostItems = 256, kStackBytes = 1 << 16 };

typedef void (*Kernel)(void*, const void*, const void*, const void*, int);

static ucontext_t scheduler, items[kMostItems];
static char stacks[kMostItems][kStackBytes];
static Kernel kernel;
static void* const* buffers;
static int count, running;
size_t host_item, host_group, host_block, host_grid;

void host_barrier(void) { swapcontext(&items[host_item], &scheduler); }

static void run_item(void) {
  kernel(buffers[0], buffers[1], buffers[2], buffers[3], count);
  --running;
}

// Every work-item of a group must reach the same barriers.
void host_launch(Kernel entry, void* const* pointers, int n, int grid, int block) {
  kernel = entry, buffers = pointers, count = n, host_grid = grid, host_block = block;
  for (host_group = 0; host_group < host_grid; ++host_group) {
    for (running = 0; running < block; ++running) {
      getcontext(&items[running]);
      items[running].uc_stack = (stack_t){.ss_sp = stacks[running], .ss_size = kStackBytes};
      items[running].uc_link = &scheduler;
      makecontext(&items[running], run_item, 0);
    }
    while (running > 0) {
      for (host_item = 0; host_item < host_block; ++host_item) swapcontext(&scheduler, &items[host_item]);
    }
  }
}
