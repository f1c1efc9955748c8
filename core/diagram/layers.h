#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// A diagram in which every edge goes down exactly one level. Swapping two levels then rebuilds the lower one alone,
/// with no reference counts and no garbage, which makes this the form to reorder in.
class Layers {
public:
    /// Holds only the features that the diagram tests. `control` must outlive it.
    Layers(const Diagram& diagram, const Control& control);

    int size() const { return static_cast<int>(layers_.size()); }
    int feature(int level) const { return layers_[level].feature; }
    int levelOf(int wantedFeature) const;
    std::size_t width(int level) const { return layers_[level].children.size() / layers_[level].stateCount; }
    /// Nodes that test their feature count twice and those that only pass through once, so that both the reduced
    /// and the layered size count.
    std::size_t cost() const { return cost_; }
    /// The edges handled so far: a measure of time that is the same on every machine.
    std::size_t work() const { return work_; }

    void move(int from, int to);
    /// Exchanges `level` and the one below it, and keeps the two as they were until settle().
    void trySwap(int level);
    /// Takes back the last trySwap(), at no cost in time. It counts as work all the same, as swapping back would.
    void undoSwap();
    void settle() { tried_.clear(); }

    /// `shape.order` must hold the features in the order of the layers.
    Diagram toDiagram(const DiagramShape& shape) const;

private:
    struct Layer {
        int feature = 0;
        std::size_t stateCount = 0;
        std::vector<Node> children; ///< per node and state: a position in the next layer, or a sink below the last
        std::size_t cost = 0;
    };
    struct Swap {
        int level = 0;
        Layer upper;
        Layer lower;
    };
    /// Trades the two layers of `swap` for those in their place.
    void exchange(Swap& swap);
    static std::size_t costOf(const Layer& layer);

    const Control* control_;
    std::vector<Layer> layers_;
    std::vector<Swap> tried_;
    Node constant_; ///< the sink of a diagram that tests nothing
    std::size_t cost_ = 0;
    std::size_t work_ = 0;
};

} // namespace oddscope
