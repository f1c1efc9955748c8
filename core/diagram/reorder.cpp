#include "core/diagram/reorder.h"

#include "core/base/error.h"
#include "core/diagram/counting.h"
#include "core/diagram/layers.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

/// About 25 ms. It sifts a diagram of some thousand nodes to the end.
constexpr std::size_t quickWork = 6'000'000;

/// Tries the feature at every level that does not let the diagram grow by much, and leaves it at the best.
void siftFeature(Layers& layers, int feature, double allowedGrowth, std::size_t mostWork) {
    const int start = layers.levelOf(feature);
    int at = start;
    int bestLevel = start;
    std::size_t bestCost = layers.cost();
    const auto retreatTo = [&](int level) {
        for (; at != level; at += at < level ? 1 : -1) {
            layers.undoSwap();
        }
    };
    const int nearerEnd = 2 * start < layers.size() ? -1 : 1;
    for (const int step : {nearerEnd, -nearerEnd}) {
        if (layers.work() >= mostWork) {
            break;
        }
        retreatTo(start);
        while (at + step >= 0 && at + step < layers.size() && layers.work() < mostWork) {
            layers.trySwap(std::min(at, at + step));
            at += step;
            if (layers.cost() < bestCost) {
                bestCost = layers.cost();
                bestLevel = at;
            } else if (static_cast<double>(layers.cost()) > allowedGrowth * static_cast<double>(bestCost)) {
                break;
            }
        }
    }
    retreatTo(std::clamp(bestLevel, std::min(start, at), std::max(start, at)));
    layers.settle();
    layers.move(at, bestLevel);
}

std::vector<int> widestFirst(const Layers& layers) {
    std::vector<int> levels(layers.size());
    std::iota(levels.begin(), levels.end(), 0);
    std::ranges::stable_sort(levels, std::greater(), [&](int level) { return layers.width(level); });
    for (int& level : levels) {
        level = layers.feature(level);
    }
    return levels;
}

} // namespace

Diagram reorder(const Diagram& diagram, const std::vector<int>& order, const Control& control) {
    if (!std::ranges::is_permutation(order, diagram.order())) {
        throw InputError(message("An order must name every feature once."));
    }
    if (order == diagram.order()) {
        return diagram;
    }
    Layers layers(diagram, control);
    int placed = 0;
    for (const int feature : order) {
        if (const int level = layers.levelOf(feature); level < layers.size()) {
            layers.move(level, placed++);
        }
    }
    DiagramShape shape = diagram.shape();
    shape.order = order;
    return layers.toDiagram(shape);
}

Diagram sift(const Diagram& diagram, SiftEffort effort, const Control& control) {
    const bool quick = effort == SiftEffort::Quick;
    std::size_t mostWork = quick ? quickWork : SIZE_MAX;
    // Moving one feature there and back handles each node's edges about ten times; a few moves gain nothing.
    if (quick && layeredNodeCount(diagram) * 40 > mostWork) {
        return diagram;
    }
    Layers layers(diagram, control);
    const std::size_t firstCost = layers.cost();
    double done = 0;
    for (std::size_t goal = SIZE_MAX; layers.cost() < goal && layers.work() < mostWork;) {
        // Once passes take milliseconds, a quick sift repeats them only while they gain a tenth.
        goal = layers.cost() - (quick && layers.cost() > 4000 ? layers.cost() / 10 : 0);
        const double shareOfPass = (1 - done) / 2;
        for (const int feature : widestFirst(layers)) {
            siftFeature(layers, feature, quick ? 1.2 : 2, mostWork);
            done += shareOfPass / layers.size();
            if (!quick) {
                control.report(done);
            } else if (layers.work() > quickWork / 6 && layers.cost() > firstCost - firstCost / 25) {
                // A large diagram that has hardly shrunk by now is in a good order already.
                mostWork = 0;
            }
        }
    }

    // Features that are never tested go on top, where each adds a single node to the layered count.
    DiagramShape shape = diagram.shape();
    std::erase_if(shape.order, [&](int feature) { return layers.levelOf(feature) < layers.size(); });
    for (int level = 0; level < layers.size(); ++level) {
        shape.order.push_back(layers.feature(level));
    }
    Diagram sifted = layers.toDiagram(shape);
    return sifted.size() <= diagram.size() ? sifted : diagram;
}

} // namespace oddscope
