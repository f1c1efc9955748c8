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
    bool inReason = false; ///< part of the highlighted explanation, or else of the first sufficient reason
    /// Only while the list is sorted by it. It may be infinite.
    std::optional<double> weight;
    bool noted = true; ///< whether the weight or the role is written out, which in a long list takes room from the name

    bool selected = false;
    bool highlighted = false;     ///< part of the highlighted explanation
    bool faded = false;           ///< free under the highlighted explanation
    int secondState = unobserved; ///< its state in the instance that is shown beside this one, where that differs
};

/// A long list is drawn compactly, and can be searched and sorted.
inline bool isLongList(const std::vector<FeatureRow>& rows) {
    return rows.size() > 12;
}

/// The item data role that gives a row's feature.
inline constexpr int featureOfRow = Qt::UserRole;

enum class FeatureSort { Declared, Weight, Reason, Name };

/// The features whose names contain `search`, in that order.
std::vector<int> listedFeatures(const std::vector<FeatureRow>& rows, FeatureSort sort, const QString& search);

} // namespace oddscope::ui
