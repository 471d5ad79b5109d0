// Streams and events. Work is done by the time its call returns, so nothing here ever waits.

#include "tools/hip/runtime/runtime.hpp"

namespace gcnsim::hip {

GCNSIM_HIP_API Status hipStreamCreateWithPriority(Stream** stream, unsigned flags, int priority) {
  return serve(__func__, [&](Runtime& runtime) {
    pointee(stream) = runtime.streams.add({flags, priority, ++runtime.created_streams});
  });
}

GCNSIM_HIP_API Status hipStreamCreateWithFlags(Stream** stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}

GCNSIM_HIP_API Status hipStreamCreate(Stream** stream) { return hipStreamCreateWithFlags(stream, 0); }

GCNSIM_HIP_API Status hipStreamDestroy(Stream* stream) {
  return serve(__func__, [&](Runtime& runtime) { runtime.streams.remove(stream); });
}

GCNSIM_HIP_API Status hipStreamSynchronize(Stream* stream) {
  return serve(__func__, stream, [](Runtime&) {});
}

GCNSIM_HIP_API Status hipStreamQuery(Stream* stream) { return hipStreamSynchronize(stream); }

GCNSIM_HIP_API Status hipStreamWaitEvent(Stream* stream, Event* event, unsigned /*flags*/) {
  return serve(__func__, stream, [&](Runtime& runtime) { runtime.events.at(event); });
}

GCNSIM_HIP_API Status hipStreamGetFlags(Stream* stream, unsigned* flags) {
  return serve(__func__, [&](Runtime& runtime) { pointee(flags) = runtime.stream_at(stream).flags; });
}

GCNSIM_HIP_API Status hipStreamGetPriority(Stream* stream, int* priority) {
  return serve(__func__, [&](Runtime& runtime) { pointee(priority) = runtime.stream_at(stream).priority; });
}

GCNSIM_HIP_API Status hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  if (least != nullptr) *least = 1;
  if (greatest != nullptr) *greatest = -1;
  return Status::success;
}

GCNSIM_HIP_API Status hipStreamGetDevice(Stream* stream, int* device) {
  return serve(__func__, stream, [&](Runtime&) { pointee(device) = 0; });
}

GCNSIM_HIP_API Status hipStreamGetId(Stream* stream, uint64_t* id) {
  return serve(__func__, [&](Runtime& runtime) { pointee(id) = runtime.stream_at(stream).id; });
}

GCNSIM_HIP_API int hipGetStreamDeviceId(Stream* stream) { return hipStreamQuery(stream) == Status::success ? 0 : -1; }

// Libraries ask before they synchronise. No stream can be, as hipStreamBeginCapture is refused.
GCNSIM_HIP_API Status hipStreamIsCapturing(Stream* stream, int* state) {
  return serve(__func__, stream, [&](Runtime&) { pointee(state) = 0; });
}

GCNSIM_HIP_API Status hipStreamAddCallback(Stream* stream, void (*callback)(Stream*, Status, void*), void* data,
                                           unsigned flags) {
  const Status status = serve(__func__, stream, [&](Runtime&) { require(callback != nullptr && flags == 0); });
  if (status == Status::success) callback(stream, status, data);
  return status;
}

GCNSIM_HIP_API Status hipLaunchHostFunc(Stream* stream, void (*callback)(void*), void* data) {
  const Status status = serve(__func__, stream, [&](Runtime&) { require(callback != nullptr); });
  if (status == Status::success) callback(data);
  return status;
}

GCNSIM_HIP_API Status hipEventCreateWithFlags(Event** event, unsigned flags) {
  return serve(__func__, [&](Runtime& runtime) { pointee(event) = runtime.events.add({flags}); });
}

GCNSIM_HIP_API Status hipEventCreate(Event** event) { return hipEventCreateWithFlags(event, 0); }

GCNSIM_HIP_API Status hipEventDestroy(Event* event) {
  return serve(__func__, [&](Runtime& runtime) { runtime.events.remove(event); });
}

GCNSIM_HIP_API Status hipEventRecord(Event* event, Stream* stream) {
  return serve(__func__, stream, [&](Runtime& runtime) { runtime.events.at(event).time = runtime.clock; });
}

// The one flag matters only while a stream is captured.
GCNSIM_HIP_API Status hipEventRecordWithFlags(Event* event, Stream* stream, unsigned flags) {
  const Status status = serve(__func__, [&](Runtime&) { require(flags <= 1); });
  return status == Status::success ? hipEventRecord(event, stream) : status;
}

GCNSIM_HIP_API Status hipEventSynchronize(Event* event) { return hipStreamWaitEvent(nullptr, event, 0); }
GCNSIM_HIP_API Status hipEventQuery(Event* event) { return hipEventSynchronize(event); }

GCNSIM_HIP_API Status hipEventElapsedTime(float* milliseconds, Event* start, Event* stop) {
  return serve(__func__, [&](Runtime& runtime) {
    for (Event* event : {start, stop}) {
      require(runtime.events.at(event).time && (event->flags & kEventDisableTiming) == 0, Status::invalid_handle);
    }
    pointee(milliseconds) = static_cast<float>(runtime.gpu().seconds(*stop->time - *start->time) * 1e3);
  });
}

}  // namespace gcnsim::hip
