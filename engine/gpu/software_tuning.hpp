#pragma once

namespace fh::gpu {

/// Asks Mesa's software driver for one drawing thread more than there are cores, unless the user
/// has chosen a number. With exactly one each, Linux often wakes two on the same core, and that
/// frame takes a scheduler's tick longer. It also has the heap keep what that driver frees.
/// It sets the environment: call it before any thread starts.
void tune_for_software_device();

}  // namespace fh::gpu
