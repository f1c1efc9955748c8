#pragma once

namespace oddscope {

/// Assertions are compiled into every build, so that the tests run the very code that ships. They are evaluated only
/// where the environment variable ODDSCOPE_ASSERTIONS is set, as it is for every test, and so may be slow.
extern const bool assertionsAreOn;

/// Throws std::logic_error.
[[noreturn]] void assertionFailed(const char* function, const char* condition);

} // namespace oddscope

/// States an invariant: something that no input can make false.
#define ODDSCOPE_ASSERT(...)                                                                                           \
    (!::oddscope::assertionsAreOn || (__VA_ARGS__) ? void() : ::oddscope::assertionFailed(__func__, #__VA_ARGS__))
