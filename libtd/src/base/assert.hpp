// Invariants, which debug builds check. Bad input is never an assertion's business.
#pragma once

#include <cassert>

#if defined(NDEBUG) || defined(TD_NO_ASSERTS)
// Never called, but still compiled.
#define TD_ASSERT(condition) static_cast<void>([&] { return condition; })
#define TD_ASSERTS false
#else
#define TD_ASSERT(condition) assert(condition)
#define TD_ASSERTS true
#endif
