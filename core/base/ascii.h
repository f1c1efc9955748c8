#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace oddscope {

/// Unlike those of <cctype>, these do not depend on the locale, and leave the bytes of UTF-8 alone.

inline bool isAsciiDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

inline bool isAsciiSmall(char letter) {
    return letter >= 'a' && letter <= 'z';
}

inline bool isAsciiCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

inline bool isAsciiLetter(char letter) {
    return isAsciiSmall(letter) || isAsciiCapital(letter);
}

inline char asciiSmall(char letter) {
    return isAsciiCapital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string lowerCase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), asciiSmall);
    return result;
}

/// The words of a name such as "Sample code number", "patient_id" or "PassengerId", in small letters.
inline std::vector<std::string> wordsOfName(std::string_view name) {
    std::vector<std::string> words;
    char previous = ' ';
    for (const char letter : name) {
        if (isAsciiLetter(letter)) {
            if (!isAsciiLetter(previous) || (isAsciiSmall(previous) && isAsciiCapital(letter))) {
                words.emplace_back();
            }
            words.back() += asciiSmall(letter);
        }
        previous = letter;
    }
    return words;
}

/// Ignores letter case.
inline bool sameWord(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, asciiSmall, asciiSmall);
}

} // namespace oddscope
