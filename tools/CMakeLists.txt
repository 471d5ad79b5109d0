# Nothing here is hot, and this halves its build time.
add_compile_options($<$<CONFIG:Release>:-O1>)

# What `tools/dev build` builds: the program, whatever it loads, and the library.
add_custom_target(product)

# From the bottom up: each links only those before it.
foreach(room IN ITEMS api report hardware hip web cli python scripts/package)
  add_subdirectory(${room})
endforeach()
