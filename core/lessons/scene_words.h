#pragma once

#include "core/network/network.h"

/// The words of a lesson's scenes, exercises and answers. Each reader throws InputError, and reads back what its
/// writer has written.
namespace oddscope::lessons {

/// A line of a scene or an exercise, such as "threshold: 0.7".
struct Action {
    std::string word; ///< in lower case
    std::string value;
    int line = 0;

    bool operator==(const Action&) const = default;
};
Action actionIn(std::string_view text, int line = 0);
/// Throws unless the action is one of `allowed` and has the value that it needs.
void requireKnown(const Action& action, std::vector<std::string> allowed);

/// A whole file as UTF-8, in the encoding that a TextDecoder finds.
std::string decoded(std::string_view bytes, bool* guessed = nullptr);
/// With one space for each run of blanks of any script, and none at the ends.
std::string simplified(std::string_view text);

/// The index of `word`, whatever its case.
std::size_t oneOf(std::string_view word, const std::vector<std::string>& allowed);
double numberIn(std::string_view word, double low, double high);
int wholeNumberIn(std::string_view word, int low, int high);

/// A name that holds a comma, "=", "|", a quotation mark or unusual blanks stands in quotation marks.
std::string nameIn(std::string_view text);
std::string spellName(std::string_view name);

/// "A, B", or "none".
std::vector<int> variablesIn(const Network& network, std::string_view text);
std::string spellVariables(const Network& network, std::span<const int> variables);

/// "A = yes, B = no", or "none".
std::vector<Observation> observationsIn(const Network& network, std::string_view text);
std::string spellObservations(const Network& network, std::span<const Observation> observations);
/// Whether there is a "=" outside quotation marks.
bool givesState(std::string_view text);

/// "Test = positive | Illness = absent".
TableEntry entryIn(const Network& network, std::string_view text);
std::string spellEntry(const Network& network, const TableEntry& entry);

} // namespace oddscope::lessons
