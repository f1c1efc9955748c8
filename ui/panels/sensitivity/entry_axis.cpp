#include "ui/panels/sensitivity/entry_axis.h"

#include "ui/panels/sensitivity/study.h"
#include "ui/plots/custom_plot.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr double farthestShown = 28; ///< the log-odds of about 10⁻¹²
constexpr double placeOfAnEnd = 750; ///< past the log-odds of any other double

double logOddsOf(double x) {
    return std::clamp(std::log(x) - std::log1p(-x), -placeOfAnEnd, placeOfAnEnd);
}

double fromLogOdds(double place) {
    return 1 / (1 + std::exp(-place));
}

} // namespace

EntryAxis::EntryAxis(Range range, bool logOdds) : low_(range.first), high_(range.second), logOdds_(logOdds) {
    if (logOdds) {
        // An end cannot be shown, so the axis goes to one in a thousand there.
        const auto reach = [](double place) {
            return place >= placeOfAnEnd ? 7 : std::clamp(place + 0.5, 2.5, farthestShown);
        };
        low_ = -reach(-logOddsOf(range.first));
        high_ = reach(logOddsOf(range.second));
    }
}

double EntryAxis::placeOf(double x) const {
    return logOdds_ ? logOddsOf(x) : x;
}

double EntryAxis::valueAt(double place) const {
    return logOdds_ ? fromLogOdds(place) : place;
}

double EntryAxis::markerPlaceOf(double x) const {
    return logOdds_ ? std::clamp(placeOf(x), low_, high_) : x;
}

double EntryAxis::smallestStep() const {
    return logOdds_ ? 0.02 : std::pow(10, std::round(std::log10(high_ - low_)) - 3);
}

double EntryAxis::roundValueAt(double place) const {
    const double x = logOdds_ ? fromLogOdds(std::clamp(place, low_, high_)) : std::clamp(place, 0.0, 1.0);
    const double parts =
        logOdds_ ? std::pow(10, 2 - std::floor(std::log10(std::min(x, 1 - x)))) : std::round(1 / smallestStep());
    return std::round(x * parts) / parts;
}

double EntryAxis::stepped(double x, int steps) const {
    return roundValueAt(markerPlaceOf(x) + steps * smallestStep());
}

void EntryAxis::applyTo(QCPAxis& axis) const {
    const double margin = 0.015 * (high_ - low_);
    axis.setRange(low_ - margin, high_ + margin);
    if (!logOdds_) {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
        return;
    }
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    ticks->addTick(0, entryNumber(0.5));
    const int stride = 1 + static_cast<int>((high_ - low_) / 16);
    for (int decade = stride; decade <= 12; decade += stride) {
        for (const double x : {std::pow(10, -decade), 1 - std::pow(10, -decade)}) {
            ticks->addTick(logOddsOf(x), entryNumber(x));
        }
    }
    axis.setTicker(ticks);
}

std::vector<double> EntryAxis::samplePoints() {
    constexpr int stepsEachWay = 160;
    std::vector<double> points;
    for (int step = -stepsEachWay; step <= stepsEachWay; ++step) {
        points.push_back(fromLogOdds(step * farthestShown / stepsEachWay));
    }
    return points;
}

} // namespace oddscope::ui
