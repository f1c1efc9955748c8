#include "ui/panels/sensitivity/state_menu.h"

#include "ui/common/text.h"
#include "ui/document/document.h"

#include <QActionGroup>
#include <QMenu>

namespace oddscope::ui {

void addStateMenus(QMenu& menu, const Document& document, const std::vector<int>& variables, const Evidence& chosen,
                   const QString& noneText, const std::function<void(int, int)>& choose) {
    const auto addLazily = [&menu](const QString& title, auto fill) {
        QMenu* submenu = menu.addMenu(plainMenuText(title));
        QObject::connect(
            submenu, &QMenu::aboutToShow, submenu, [submenu, fill] { fill(*submenu); }, Qt::SingleShotConnection);
    };
    const QStringList& names = document.displayNames();
    constexpr std::ptrdiff_t mostItems = 24;
    if (const std::ptrdiff_t count = std::ssize(variables); count > mostItems) {
        const std::ptrdiff_t groupSize = std::max(mostItems, (count + mostItems - 1) / mostItems);
        for (std::ptrdiff_t first = 0; first < count; first += groupSize) {
            const std::vector group(variables.begin() + first, variables.begin() + std::min(first + groupSize, count));
            addLazily(
                names[group.front()] + QStringLiteral(" … ") + names[group.back()],
                [=, &document](QMenu& submenu) { addStateMenus(submenu, document, group, chosen, noneText, choose); });
        }
        return;
    }
    for (const int variable : variables) {
        const QStringList states = toQt(document.network()[variable].states);
        const int present = chosen[variable];
        const QString title = names[variable] + (present == unobserved ? QString() : " = " + states[present]);
        addLazily(title, [=](QMenu& submenu) {
            auto* group = new QActionGroup(&submenu);
            for (int state = unobserved; state < states.size(); ++state) {
                QAction* action = submenu.addAction(state == unobserved ? noneText : plainMenuText(states[state]),
                                                    [=] { choose(variable, state); });
                action->setCheckable(true);
                action->setChecked(state == present);
                group->addAction(action);
            }
        });
    }
}

} // namespace oddscope::ui
