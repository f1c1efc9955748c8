#include "core/sensitivity/variation.h"

#include "core/base/error.h"
#include "core/inference/case_classifier.h"
#include "core/sensitivity/entry.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

void requireMovable(const Network& network, std::span<const TableEntry> entries) {
    for (const TableEntry& entry : entries) {
        if (network[entry.variable].stateCount() < 2) {
            throw InputError(
                message("%1 has only one state, so its entries cannot move.", network[entry.variable].name));
        }
    }
    if (entries.size() == 2 && entries[0].variable == entries[1].variable && entries[0].row == entries[1].row) {
        throw InputError(message("Two entries of one row cannot move independently. Choose one from another row."));
    }
}

/// Nothing if the target contradicts the evidence or itself.
std::optional<Evidence> withTarget(Evidence evidence, const Target& target) {
    for (const auto& [variable, state] : target) {
        if (evidence[variable] != unobserved && evidence[variable] != state) {
            return std::nullopt;
        }
        evidence[variable] = state;
    }
    return evidence;
}

std::vector<double> marginsOf(const Network& network, const Classifier& classifier, const Classification& result) {
    std::vector<double> margins = result.posteriors;
    if (classifier.rule == Rule::Threshold) {
        const int positive = positiveDecision(network, classifier);
        margins[positive] -= classifier.threshold;
        margins[1 - positive] = -margins[positive];
        return margins;
    }
    const double best = std::exchange(margins[result.decision], 0);
    const double second = std::ranges::max(margins);
    for (double& margin : margins) {
        margin -= best;
    }
    margins[result.decision] = best - second;
    return margins;
}

} // namespace

Variation::Variation(const Network& network, const Classifier& classifier, const Target& target,
                     const Evidence& evidence, std::span<const TableEntry> entries, const Control& control)
    : network_(&network), classifier_(&classifier), corners_(std::size_t{1} << entries.size()) {
    requireMovable(network, entries);
    Network moved = network;
    const std::optional<Evidence> both = withTarget(evidence, target);
    const PreparedQuery classQuery(moved, classifier.classes, evidence, control);
    const PreparedQuery targetQuery(moved, {}, both.value_or(evidence), control);
    for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
        for (const TableEntry& entry : entries) {
            moved[entry.variable].table = network[entry.variable].table;
        }
        for (std::size_t i = 0; i < entries.size(); ++i) {
            moveEntry(moved, entries[i], static_cast<double>((corner >> i) & 1U));
        }
        corners_[corner] = {classQuery.joint(evidence, control),
                            both ? targetQuery.joint(*both, control).front() : Scaled()};
    }
}

std::vector<double> Variation::samplePoints(double x0, int steps, int decades, int perDecade) {
    std::vector<double> points{x0};
    for (int step = 0; step <= steps; ++step) {
        points.push_back(static_cast<double>(step) / steps);
    }
    for (int part = 1; part <= perDecade * decades; ++part) {
        const double distance = std::pow(10, -static_cast<double>(part) / perDecade) / steps;
        points.insert(points.end(), {distance, 1 - distance});
    }
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

std::optional<Response> Variation::at(double x, double y) const {
    Corner mix{std::vector<Scaled>(corners_.front().classes.size())};
    for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
        const Scaled weight = Scaled(corner % 2 == 1 ? x : 1 - x) * (corner >= 2 ? y : 1 - y);
        mix.target += corners_[corner].target * weight;
        for (std::size_t state = 0; state < mix.classes.size(); ++state) {
            mix.classes[state] += corners_[corner].classes[state] * weight;
        }
    }
    const Scaled evidence = std::accumulate(mix.classes.begin(), mix.classes.end(), Scaled());
    if (evidence.isZero()) {
        return std::nullopt;
    }
    Response response{std::min((mix.target / evidence).toDouble(), 1.0),
                      classifyJoint(*network_, *classifier_, mix.classes)};
    response.margins = marginsOf(*network_, *classifier_, response.classification);
    return response;
}

} // namespace oddscope
