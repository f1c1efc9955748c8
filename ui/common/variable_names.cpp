#include "ui/common/variable_names.h"

#include "core/network/network.h"
#include "ui/common/text.h"

#include <algorithm>
#include <climits>

namespace oddscope::ui {

QStringList searchableNames(const Network& network, const QStringList& displayNames) {
    QStringList names;
    for (int variable = 0; variable < network.size(); ++variable) {
        const QString name = toQt(network[variable].name);
        const QString& shown = displayNames[variable];
        names << (shown.contains(name) ? shown : QStringLiteral("%1 (%2)").arg(shown, name));
    }
    return names;
}

int bestMatch(const QStringList& names, const QString& wanted) {
    const auto distance = [&](const QString& name) {
        return name == wanted ? 0 : name.contains(wanted, Qt::CaseInsensitive) ? name.size() : INT_MAX;
    };
    const auto best = std::ranges::min_element(names, {}, distance);
    return best == names.end() || distance(*best) == INT_MAX ? -1 : static_cast<int>(best - names.begin());
}

} // namespace oddscope::ui
