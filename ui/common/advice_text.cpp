#include "ui/common/advice_text.h"

#include "ui/common/sentences.h"

#include <cmath>

namespace oddscope::ui {

double headlinePosterior(const Classification& classification) {
    const auto& [decision, posteriors] = classification;
    const bool hasRival = std::ranges::count(posteriors, 0.0) + 1 < std::ssize(posteriors);
    return hasRival ? std::min(posteriors[decision], std::nextafter(1.0, 0.0)) : posteriors[decision];
}

QString weightText(const FindingWeight& finding) {
    return finding.weight || std::isinf(finding.pull) ? localWeight(finding.pull) : QStringLiteral(u"–");
}

} // namespace oddscope::ui
