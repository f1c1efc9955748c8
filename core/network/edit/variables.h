#pragma once

#include "core/network/project.h"

namespace oddscope {

/// The edits in this folder keep the numbers, and keep every part of the project pointing at what it meant.
/// One that cannot be made throws InputError and leaves the project as it was.

/// `wanted` if no variable has that name; otherwise `wanted` with the next free number at its end.
std::string unusedVariableName(const Network& network, const std::string& wanted);

/// Appends a variable with no parents and equally likely states, and returns its index.
int addVariable(Project& project, const std::string& name, const std::vector<std::string>& states,
                std::optional<Position> position = {});

/// The variables are averaged out of their children's tables. A rule that mentions one of them goes too, since it
/// would claim something else without it.
void removeVariables(Project& project, std::span<const int> variables);

void renameVariable(Project& project, int variable, const std::string& name);

/// A project with just these variables and the arcs among them; other parents are averaged out.
Project copyVariables(const Project& project, std::span<const int> variables);

/// Appends the variables of `copied` under unused names, moved by `offset`, and returns their indices.
/// Features stay features.
std::vector<int> pasteVariables(Project& project, const Project& copied, Position offset);

} // namespace oddscope
