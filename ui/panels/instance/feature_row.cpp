#include "ui/panels/instance/feature_row.h"

#include <QCollator>

#include <algorithm>
#include <array>
#include <functional>

namespace oddscope::ui {
namespace {

int rankInReasons(const FeatureRow& row) {
    constexpr std::array byImportance = {Role::Every, Role::Some, Role::Unknown, Role::None};
    const auto place = std::ranges::find(byImportance, row.role) - byImportance.begin();
    return static_cast<int>(place + (row.inReason ? 0 : std::ssize(byImportance) + 1));
}

} // namespace

std::vector<int> listedFeatures(const std::vector<FeatureRow>& rows, FeatureSort sort, const QString& search) {
    std::vector<int> features;
    for (int feature = 0; feature < std::ssize(rows); ++feature) {
        if (rows[feature].name.contains(search.trimmed(), Qt::CaseInsensitive)) {
            features.push_back(feature);
        }
    }
    if (sort == FeatureSort::Weight) {
        std::ranges::stable_sort(features, std::greater(), [&](int feature) { return rows[feature].weight; });
    } else if (sort == FeatureSort::Reason) {
        std::ranges::stable_sort(features, {}, [&](int feature) { return rankInReasons(rows[feature]); });
    } else if (sort == FeatureSort::Name) {
        // The C locale knows no numeric order, and would put "pixel10" before "pixel2".
        QCollator collator(QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        collator.setCaseSensitivity(Qt::CaseInsensitive);
        std::ranges::stable_sort(features, [&](int a, int b) { return collator(rows[a].name, rows[b].name); });
    }
    return features;
}

} // namespace oddscope::ui
