#pragma once

#include "core/network/network.h"

#include <QString>

#include <functional>

class QMenu;

namespace oddscope::ui {

class Document;

/// Adds a submenu per variable with its states, the one in `chosen` ticked. Its first item, `noneText`, stands for
/// `unobserved`. Long lists are split into groups that fit a small screen.
void addStateMenus(QMenu& menu, const Document& document, const std::vector<int>& variables, const Evidence& chosen,
                   const QString& noneText, const std::function<void(int variable, int state)>& choose);

} // namespace oddscope::ui
