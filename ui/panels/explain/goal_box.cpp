#include "ui/panels/explain/goal_box.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <algorithm>
#include <utility>

namespace oddscope::ui {

GoalBox::GoalBox(const Document& document) : document_(document) {
    identify(this, "wantedDecision", tr("The decision to reach"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
}

void GoalBox::refresh(Changes changes) {
    const QStringList& decisions = document_.decisionNames();
    if (std::exchange(names_, decisions) != decisions || changes.testAnyFlags(Change::Replaced | Change::Theme)) {
        const QVariant chosen = changes.testFlag(Change::Replaced) ? QVariant() : currentData();
        clear();
        addItem(tr("To any other decision"));
        for (int decision = 0; decisions.size() > 2 && decision < decisions.size(); ++decision) {
            addItem(classIcon(decision), tr("To %1").arg(decisions[decision]), decisions[decision]);
        }
        setCurrentIndex(std::max(findData(chosen), 0));
    }
    setVisible(document_.subject().instanceIsWhole() && decisions.size() > 2);
}

std::optional<int> GoalBox::wanted() const {
    return currentIndex() > 0 ? std::optional(currentIndex() - 1) : std::nullopt;
}

} // namespace oddscope::ui
