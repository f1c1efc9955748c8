#pragma once

#include "core/base/error.h"

namespace oddscope::formats {

/// A position in a Source's text, in bytes. Lines and columns are worked out only when there is something to report.
using Offset = std::size_t;
inline constexpr Offset nowhere = std::string_view::npos;

/// A name as a file gives it.
struct Name {
    std::string text;
    Offset at = nowhere;
};

/// The UTF-8 text of a file that is being read, and what there is to say about it.
class Source {
public:
    Source(std::string_view text, std::string fileName) : text_(text), fileName_(std::move(fileName)) {}

    std::string_view text() const { return text_; }
    const std::string& fileName() const { return fileName_; }

    [[noreturn]] void fail(Offset at, const Message& cause) const;
    /// Keeps only the first few warnings of each kind.
    void warn(Offset at, Message cause);
    std::vector<Warning> takeWarnings() { return std::move(warnings_); }

    /// Fails if `depth` is past limits::nesting.
    void requireDepth(std::size_t depth, Offset at) const;
    /// Fails unless `word` is a number.
    double number(std::string_view word, Offset at) const;

private:
    Place place(Offset at) const;

    std::string_view text_;
    std::string fileName_;
    std::vector<Warning> warnings_;
};

} // namespace oddscope::formats
