#pragma once

#include "core/base/control.h"
#include "core/base/count.h"
#include "core/diagram/diagram.h"

#include <functional>
#include <vector>

namespace oddscope {

/// Features in rising order.
using FeatureSet = std::vector<int>;

/// Sets of features, stored as a zero-suppressed decision diagram: millions of them take little room, and are counted
/// without being listed.
class SetFamily {
public:
    /// With no set.
    SetFamily();
    /// With this one set.
    explicit SetFamily(const FeatureSet& set);

    bool empty() const { return root_ == noSets; }
    const Count& count() const { return count_; }
    /// The features that occur in some set.
    FeatureSet features() const;

    /// Streams the sets, shortest first, until `visit` returns false. The order is always the same.
    void forEach(const std::function<bool(const FeatureSet&)>& visit, const Control& control = Control::none()) const;
    /// The first `most` sets of forEach().
    std::vector<FeatureSet> first(std::size_t most, const Control& control = Control::none()) const;

    static constexpr Node noSets = 0;
    static constexpr Node onlyEmptySet = 1;

private:
    friend class SetNodes;

    /// The sets of `without`, and those of `with`, each with `feature` added.
    struct Branch {
        int feature = 0;
        Node without = noSets;
        Node with = noSets;
        int shortest = 0;
        int longest = 0;
    };

    Node addBranch(int feature, Node without, Node with);
    void setRoot(Node root);
    bool visitOfSize(Node node, int size, FeatureSet& chosen,
                     const std::function<bool(const FeatureSet&)>& visit) const;

    std::vector<Branch> branches_; ///< children before parents
    Node root_ = noSets;
    Count count_;
};

} // namespace oddscope
