#pragma once

#include "core/formats/parsing/conventions.h"

#include <functional>

namespace oddscope::formats {

/// Other tools stumble over most names and much text in BIF and NET. So we write plain stand-ins, and keep the real
/// ones in properties that those tools pass over.

/// The nearest text that the readers we know take in a quoted string.
std::string harmlessText(std::string_view text);

/// The properties that lead from `written` back to `real`. Their values need no escapes in a quoted string.
std::vector<Property> realNameProperties(const Variable& real, const Variable& written);
std::vector<Property> realNameProperties(const Network& real, const Network& written);

/// Gathers those properties while a file is read.
class RealNames {
public:
    static constexpr int ofNetwork = -1;

    /// `owner` is a variable or `ofNetwork`. Other properties are ignored.
    void note(int owner, const Property& property);
    /// The same for a format whose properties are looked up by their keys; `valueOf` gives nothing for an absent one.
    void noteAll(int owner, const std::function<std::optional<std::string>(const std::string&)>& valueOf);

    /// A name or text that another tool has changed since stays as the file has it.
    void restore(Network& network) const;

private:
    std::vector<std::pair<int, Property>> properties_;
};

} // namespace oddscope::formats
