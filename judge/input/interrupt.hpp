#pragma once

namespace judge {
class Cancellation;
}

namespace judge::input {

/// From now on, long work on descriptions and inputs ends on this request. It must outlive all such work.
void stop_on(const Cancellation& interrupt);

/// Throws Cancelled after that request, or when the calling thread's deadline has passed.
void stop_if_asked();

}  // namespace judge::input
