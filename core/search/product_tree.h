#pragma once

#include "core/search/region.h"

namespace oddscope::search {

/// Variable elimination on a ScoreModel, as a binary tree of products. Each feature has a leaf that says which of its
/// states are allowed, so a change to one feature touches only the nodes above that leaf. Threads may share it.
class ProductTree {
public:
    /// Where the joint states of a product lie in one of its two parts.
    struct Part {
        int node = -1;
        std::vector<int> shown;  ///< by joint state of the product's features
        std::vector<int> hidden; ///< by joint state of its hidden variables; empty where the model has none
    };

    /// A node multiplies its parts, and may then remove one variable, which is the slowest of the product.
    struct Node {
        Scope features; ///< as variables, after the removal
        Scope hidden;   ///< in the order of their removal, so that a part as wide as its product has the same layout
        int shownStates = 1; ///< the joint states of those two
        int hiddenStates = 1;
        int factor = -1;  ///< of a leaf that is a factor
        int feature = -1; ///< of a leaf that is a feature's
        Part left;
        Part right;
        int removedFeatureStates = 1;
        int removedHiddenStates = 1;
        int parent = -1;
        bool dependsOnClass = false;

        bool isLeaf() const { return left.node < 0; }
        /// In a table with an entry for each pair of hidden states.
        double entries() const { return 1.0 * shownStates * hiddenStates * hiddenStates; }
        double productEntries() const {
            return entries() * removedFeatureStates * removedHiddenStates * removedHiddenStates;
        }
    };

    /// Nothing if the model is too wide. It leaves out the constraints if that helps.
    static std::optional<ProductTree> of(const ScoreModel& model, const Control& control);

    const ScoreModel& model() const { return *model_; }
    /// Each comes after its parts. The first is a leaf for the number 1, and the last is the root.
    const std::vector<Node>& nodes() const { return nodes_; }
    /// -1 for a feature that the tree does not mention.
    int leafOf(int feature) const { return leaves_[feature]; }
    /// If not, some impossible instances pass for possible.
    bool hasConstraints() const { return hasConstraints_; }
    /// Of all nodes together.
    double entries() const { return entries_; }

private:
    struct TooWide {};

    ProductTree(const ScoreModel& model, bool withConstraints, const Control& control);
    int addLeaf(const Scope& scope, int factor, int feature);
    int addProduct(int left, int right, int removed);
    int add(Node node);
    int multiplyAll(const std::vector<int>& parts, int removed);

    const ScoreModel* model_;
    bool hasConstraints_;
    std::vector<Node> nodes_;
    std::vector<int> leaves_;
    std::vector<std::size_t> turns_; ///< by variable: when it is removed
    double entries_ = 0;
};

/// The tables of a ProductTree's nodes under some prices. A node has a table for each *level*: the number of units that
/// the features below it may spend. Beyond its last level, more would not help.
struct TreeTables {
    explicit TreeTables(const ProductTree& tree);

    /// Marks as stale the nodes that the new prices change, and gives them their number of levels.
    void reprice(const ProductTree& tree, const Prices& next);

    Prices prices;
    std::vector<std::vector<double>> tables; ///< by node: level after level
    std::vector<int> levels;
    std::vector<char> stale;
};

} // namespace oddscope::search
