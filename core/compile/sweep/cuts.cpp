#include "core/compile/sweep/cuts.h"

#include "core/base/control.h"

#include <cmath>

namespace oddscope::compiler {
namespace {

constexpr int unitsPerBit = 16;
constexpr int widestCut = 16 * unitsPerBit;
constexpr int unlimited = 1 << 24;
constexpr int unseen = -2;
constexpr int source = -1;

} // namespace

CutFinder::CutFinder(const Problem& problem)
    : problem_(problem), factorCount_(static_cast<int>(problem.factors.size())),
      factorOfFeature_(problem.features.size()), edgesFrom_(problem.factors.size() + 2 * problem.extents.size()),
      cameBy_(edgesFrom_.size(), unseen), included_(factorCount_), waiting_(problem.extents.size()),
      taken_{.cuts = {problem.classes}} {
    for (int factor = 0; factor < factorCount_; ++factor) {
        if (problem.factors[factor].feature >= 0) {
            factorOfFeature_[problem.factors[factor].feature] = factor;
        }
        for (const int variable : problem.factors[factor].axes) {
            if (!problem.bySign && contains(problem.classes, variable)) {
                continue;
            }
            if (waiting_[variable]++ == 0) {
                link(entryOf(variable), entryOf(variable) + 1,
                     static_cast<int>(std::lround(unitsPerBit * std::log2(problem.extents[variable]))));
            }
            link(factor, entryOf(variable), unlimited);
            link(entryOf(variable) + 1, factor, unlimited);
        }
    }
}

void CutFinder::link(int from, int to, int room) {
    edgesFrom_[from].push_back(static_cast<int>(edges_.size()));
    edges_.push_back({to, room});
    edgesFrom_[to].push_back(static_cast<int>(edges_.size()));
    edges_.push_back({from, 0});
}

bool CutFinder::isSink(int node, int feature) const {
    return node < factorCount_ && !included_[node] && problem_.factors[node].feature >= 0 &&
           problem_.factors[node].feature != feature;
}

int CutFinder::augment(const std::vector<int>& sources, int feature) {
    queue_ = sources;
    for (const int node : sources) {
        cameBy_[node] = source;
    }
    int end = -1;
    for (std::size_t next = 0; next < queue_.size() && end < 0; ++next) {
        for (const int edge : edgesFrom_[queue_[next]]) {
            const int to = edges_[edge].to;
            if (edges_[edge].room > 0 && cameBy_[to] == unseen && !(to < factorCount_ && included_[to])) {
                cameBy_[to] = edge;
                queue_.push_back(to);
                if (isSink(to, feature)) {
                    end = to;
                    break;
                }
            }
        }
    }
    int amount = end < 0 ? 0 : unlimited;
    for (int node = end; amount > 0 && cameBy_[node] != source; node = edges_[cameBy_[node] ^ 1].to) {
        amount = std::min(amount, edges_[cameBy_[node]].room);
    }
    for (int node = end; amount > 0 && cameBy_[node] != source; node = edges_[cameBy_[node] ^ 1].to) {
        edges_[cameBy_[node]].room -= amount;
        edges_[cameBy_[node] ^ 1].room += amount;
        flows_.emplace_back(cameBy_[node], amount);
    }
    for (const int node : queue_) {
        cameBy_[node] = unseen;
    }
    return amount;
}

int CutFinder::saturate(int feature) {
    std::vector<int> sources;
    for (const int variable : united(taken_.cuts.back(), problem_.factors[factorOfFeature_[feature]].axes)) {
        sources.push_back(entryOf(variable));
    }
    int flow = 0;
    for (int more = 1; more > 0 && flow <= widestCut; flow += more) {
        more = augment(sources, feature);
    }
    return flow;
}

void CutFinder::undoFlow() {
    for (const auto& [edge, amount] : flows_) {
        edges_[edge].room += amount;
        edges_[edge ^ 1].room -= amount;
    }
    flows_.clear();
}

std::optional<double> CutFinder::widthAfter(int feature) {
    const int flow = saturate(feature);
    undoFlow();
    return flow > widestCut ? std::nullopt : std::optional(static_cast<double>(flow) / unitsPerBit);
}

bool CutFinder::take(int feature) {
    if (saturate(feature) > widestCut) {
        undoFlow();
        return false;
    }
    // Of the narrowest cuts, take the one nearest the features to come: the more is summed out, the sooner all
    // entries of a vector agree in sign.
    std::vector<bool> reachesSink(edgesFrom_.size());
    std::vector<int> open;
    for (const int factor : factorOfFeature_) {
        if (isSink(factor, feature)) {
            reachesSink[factor] = true;
            open.push_back(factor);
        }
    }
    while (!open.empty()) {
        const int node = open.back();
        open.pop_back();
        for (const int edge : edgesFrom_[node]) {
            if (const int from = edges_[edge].to; edges_[edge ^ 1].room > 0 && !reachesSink[from]) {
                reachesSink[from] = true;
                open.push_back(from);
            }
        }
    }
    undoFlow();

    Axes cut = taken_.cuts.back();
    taken_.order.push_back(feature);
    taken_.factors.emplace_back();
    for (int factor = 0; factor < factorCount_; ++factor) {
        if (!included_[factor] && !reachesSink[factor]) {
            included_[factor] = true;
            taken_.factors.back().push_back(factor);
            cut = united(std::move(cut), problem_.factors[factor].axes);
            for (const int variable : problem_.factors[factor].axes) {
                --waiting_[variable];
            }
        }
    }
    std::erase_if(cut, [&](int variable) { return waiting_[variable] <= 0; });
    taken_.cuts.push_back(std::move(cut));
    return true;
}

ChainShape CutFinder::shape() const {
    ChainShape shape = taken_;
    std::vector<std::pair<std::size_t, int>> leaving(problem_.extents.size());
    for (std::size_t level = 0; level < shape.cuts.size(); ++level) {
        for (const int variable : shape.cuts[level]) {
            leaving[variable] = {level, variable};
        }
    }
    for (std::size_t level = 1; level < shape.cuts.size(); ++level) {
        std::ranges::sort(shape.cuts[level], {}, [&](int variable) { return leaving[variable]; });
        if (!problem_.bySign) {
            shape.cuts[level] = united(shape.cuts[level], problem_.classes);
        }
    }
    return shape;
}

std::optional<ChainShape> shapeOfOrder(const Problem& problem, const std::vector<int>& order, const Control& control) {
    CutFinder finder(problem);
    for (const int feature : order) {
        if (!finder.take(feature)) {
            return std::nullopt;
        }
        control.check();
    }
    return finder.shape();
}

} // namespace oddscope::compiler
