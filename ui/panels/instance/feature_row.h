#pragma once

#include "core/reasoner/answer.h"

#include <QStringList>

namespace oddscope::ui {

/// All that the instance panel shows of one feature.
struct FeatureRow {
    int variable = 0;
    QString name;
    QStringList states;
    int state = unobserved;
    /// By state, the decision that choosing it would settle on, where that is news. May be `impossible`.
    std::vector<std::optional<int>> leadsTo;
    QStringList stateTips; ///< the same in words
    std::optional<Role> role;

    bool selected = false;
    bool highlighted = false;     ///< part of the highlighted explanation
    bool faded = false;           ///< free under the highlighted explanation
    int secondState = unobserved; ///< its state in the instance that is shown beside this one, where that differs
};

} // namespace oddscope::ui
