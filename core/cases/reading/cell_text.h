#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace oddscope {

/// What the text in a cell of a table means. All text is valid UTF-8.

/// Without the blanks around it, no-break and invisible ones too.
std::string_view trimmedCell(std::string_view text);

/// Equal for texts that differ only in letter case, in the kind and number of blanks, in full-width or typographic
/// forms, or in how their accents are stored.
std::u32string folded(std::string_view text);
/// As folded(), and blind to a full stop at the end.
std::u32string foldedValue(std::string_view text);
/// As folded(), and blind to how words are joined: "Blood pressure", "blood_pressure" and "BloodPressure" are equal.
std::u32string foldedHeading(std::string_view text);

/// An empty cell, "?", "*", "NA" and what other programs write for them.
bool marksUnobserved(std::string_view cell);

enum class DecimalMark { Unknown, Point, Comma };

/// The mark that a cell proves: "1,5" and "1.234,5" do, but "1,234" and "15" do not.
DecimalMark provenDecimalMark(std::string_view cell);
/// Whether the cell is a number with either mark, and not the same one, as "1.234" and "1,234" are.
bool isAmbiguousNumber(std::string_view cell);
/// A finite number, with either decimal mark and perhaps with grouped digits and a currency sign. `mark` settles
/// "1.234" and "1,234"; where it is unknown the first is a fraction and the second is refused, but "$1,234" is 1234.
std::optional<double> cellNumber(std::string_view cell, DecimalMark mark);

/// The first currency sign in the cell, or 0.
char32_t currencySign(std::string_view cell);

/// Finds an index by a key that need not be unique; a key of several indices finds nothing.
template <typename Key>
class UniqueIndex {
public:
    void add(Key key, int index) {
        std::optional<int>& entry = entries_.try_emplace(std::move(key), index).first->second;
        if (entry != index) {
            entry.reset();
        }
    }
    std::optional<int> find(const Key& key) const {
        const auto found = entries_.find(key);
        return found == entries_.end() ? std::nullopt : found->second;
    }

private:
    std::unordered_map<Key, std::optional<int>> entries_;
};

} // namespace oddscope
