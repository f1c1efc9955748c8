#pragma once

#include "core/formats/parsing/lexer.h"

#include <functional>
#include <map>

namespace oddscope::formats {

/// The "key = value;" entries of a block in a file of Hugin, Netica or GeNIe. A value is only marked when it is met,
/// and read when it is asked for, so unknown entries may hold anything. The parentheses and commas of lists are
/// ignored.
class Attributes {
public:
    /// Steps over the value, from just after the "=" to just after the ";".
    void read(const std::string& key, Lexer& lexer);

    /// Takes each entry of `base` whose key is missing here.
    void inherit(const Attributes& base) { values_.insert(base.values_.begin(), base.values_.end()); }

    bool has(std::string_view key) const { return values_.contains(key); }
    /// `nowhere` for a key that is missing.
    Offset offset(std::string_view key) const;
    /// The value as the file has it, with its comments.
    std::string_view raw(std::string_view key) const;
    /// The bytes that the keys and the values take.
    std::size_t size() const;

    /// These are empty for a key that is missing.
    std::vector<Name> names(std::string_view key) const;
    std::vector<double> numbers(std::string_view key) const;
    /// As names(), with an empty one for each place between commas that has none.
    std::vector<std::string> namesInPlace(std::string_view key) const;
    /// As numbers(), with NaN for Netica's "@imposs".
    std::vector<double> numbersOrImpossible(std::string_view key) const;
    /// The first name.
    std::string text(std::string_view key) const;

private:
    struct Value {
        Lexer start;
        Offset end;
    };

    template <typename Item, typename Read>
    std::vector<Item> list(std::string_view key, Read readItem, std::size_t most) const;

    std::map<std::string, Value, std::less<>> values_;
};

/// Steps through a block in braces that is `depth` blocks deep. `readEntry` is called at the start of each entry, and
/// must step over it.
void forEachEntry(Lexer& lexer, std::size_t depth, const std::function<void()>& readEntry);

/// After the block of the whole network, warns of any text that follows.
void warnOfTrailingText(Source& source, Lexer lexer);

} // namespace oddscope::formats
