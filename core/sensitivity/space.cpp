#include "core/sensitivity/space.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

/// The largest entryFactor(), and how far from an end of the x0 axis it is reached.
struct Peak {
    double factor;
    double distance;
};

Peak peakOf(EntryKind kind) {
    return kind == EntryKind::ClassPrior ? Peak{0.25, 0.5} : Peak{1, 1};
}

/// How far x0 can be from an end where entryFactor() is zero before it passes `factor`.
double reachOf(EntryKind kind, double factor) {
    const double capped = std::min(factor, peakOf(kind).factor);
    return kind == EntryKind::ClassPrior ? 0.5 - std::sqrt(0.25 - capped) : capped;
}

/// The integral of reachOf() from 0 to `factor`.
double reachIntegral(EntryKind kind, double factor) {
    const auto [peak, distance] = peakOf(kind);
    const double capped = std::min(factor, peak);
    const double rising = kind == EntryKind::ClassPrior ? capped / 2 - (0.125 - std::pow(0.25 - capped, 1.5)) * 2 / 3
                                                        : capped * capped / 2;
    return rising + (factor - capped) * distance;
}

void addRow(TermsGrid& grid, const std::vector<ClosedTerms>& row) {
    grid.columns = static_cast<int>(row.size());
    grid.points.insert(grid.points.end(), row.begin(), row.end());
}

/// The cut through a region at one p. The region grows from the end of the x0 axis at `end`, which is 0 or 1.
struct Section {
    ClosedCase form;
    double level;
    double end;
    double p;

    /// The point of the level surface at height q, or its highest point if it stays below that.
    ClosedTerms at(double q) const {
        const double factor = posteriorFactor(form, p);
        const double peak = peakOf(form.kind).factor * level;
        return {std::abs(end - reachOf(form.kind, q * factor / level)), p, q * factor > peak ? peak / factor : q};
    }

    std::vector<ClosedTerms> between(double low, double high, int steps) const {
        const double from = at(low).q;
        const double to = at(high).q;
        std::vector<ClosedTerms> row;
        for (int step = 0; step <= steps; ++step) {
            // A prior's surface levels off at its top, where even steps in q would be long ones in x0.
            const double rest = 1 - static_cast<double>(step) / steps;
            row.push_back(at(to - (to - from) * (form.kind == EntryKind::ClassPrior ? rest * rest : rest)));
        }
        return row;
    }
};

HighRegion regionFrom(double end, ClosedCase form, double level, int steps) {
    HighRegion region;
    region.wall = {{end, 0, 0}, {end, 1, 0}, {end, form.compatible ? 1.0 : 0.0, 1}};
    for (int step = 0; step <= steps; ++step) {
        const double p = static_cast<double>(step) / steps;
        const Section section{form, level, end, p};
        const double top = largestFeasibleQ(form, p);
        const ClosedTerms edge = section.at(top);
        addRow(region.floor, section.between(0, top, steps / 4));
        addRow(region.beyond, section.between(top, 1, steps / 4));
        addRow(region.lid, {{end, p, top}, {edge.x0, p, top}});
        if (form.kind != EntryKind::ClassPrior) {
            addRow(region.farWall, {{1 - end, p, edge.q}, {1 - end, p, top}});
        }
        region.rim.push_back(edge);
    }
    return region;
}

} // namespace

std::vector<HighRegion> highRegions(ClosedCase form, double level, int steps) {
    std::vector<HighRegion> regions;
    for (const double end : {0.0, 1.0}) {
        if (entryFactor(form.kind, end) == 0) {
            regions.push_back(regionFrom(end, form, level, steps));
        }
    }
    return regions;
}

HighShares highShares(ClosedCase form, double level) {
    // The integrals over x0 and q have closed forms, which leaves the midpoint rule for p.
    constexpr int steps = 4000;
    const double ends = 1 / peakOf(form.kind).distance;
    double volume = 0;
    double feasibleVolume = 0;
    double area = 0;
    for (int step = 0; step < steps; ++step) {
        const double p = (step + 0.5) / steps;
        const double top = largestFeasibleQ(form, p);
        const double slope = posteriorFactor(form, p) / level;
        volume += ends * reachIntegral(form.kind, top * slope) / slope;
        feasibleVolume += top;
        area += ends * reachOf(form.kind, top * slope);
    }
    return {volume / feasibleVolume, area / steps};
}

} // namespace oddscope
