#pragma once

#include <QStringList>

namespace oddscope {
struct Network;
}

namespace oddscope::ui {

/// For a list that is searched: each display name, with the variable's own name after it where that differs.
QStringList searchableNames(const Network& network, const QStringList& displayNames);
/// The index of the shortest of `names` that holds `wanted` in any letter case, or -1.
int bestMatch(const QStringList& names, const QString& wanted);

} // namespace oddscope::ui
