#include "core/compile/blocks/families.h"

#include "core/base/random.h"
#include "core/compile/blocks/block_order.h"
#include "core/compile/blocks/blocks.h"

namespace oddscope {
namespace {

constexpr int clusterSize = 3;
/// A hidden variable that often left its parents would give the far features no say, and the diagram would stay tiny.
constexpr double hiddenSlip = 0.01;

int addTwoStateVariable(Network& network, std::string name, std::vector<int> parents,
                        const std::vector<double>& chances) {
    Variable variable{.name = std::move(name), .states = {"no", "yes"}, .parents = std::move(parents)};
    for (const double chance : chances) {
        variable.table.insert(variable.table.end(), {1 - chance, chance});
    }
    network.variables.push_back(std::move(variable));
    return network.size() - 1;
}

int addHiddenVariable(Network& network, int number, const std::vector<int>& parents) {
    return addTwoStateVariable(network, "H" + std::to_string(number), parents,
                               parents.size() == 1 ? std::vector{hiddenSlip, 1 - hiddenSlip}
                                                   : std::vector{hiddenSlip, 0.5, 0.5, 1 - hiddenSlip});
}

/// It speaks for the state of its first parent, with a strength of its own in each row.
int addFamilyFeature(Network& network, int number, const std::vector<int>& parents, Random& random) {
    std::vector<double> chances(std::size_t{1} << parents.size());
    for (std::size_t row = 0; row < chances.size(); ++row) {
        chances[row] = (2 * row < chances.size() ? 0.2 : 0.55) + 0.25 * random.uniform();
    }
    return addTwoStateVariable(network, "X" + std::to_string(number), parents, chances);
}

} // namespace

Project familyMember(NetworkFamily family, int features) {
    Network network;
    Random random(1);
    const int classVariable = addTwoStateVariable(network, "C", {}, {0.5});
    std::vector<int> hidden{addHiddenVariable(network, 0, {classVariable})};
    std::vector<int> observed;
    for (int number = 0; number < features; ++number) {
        if (family == NetworkFamily::Ladder && number > 0) {
            const std::vector<int> above(hidden.end() - (number % 2 == 0 ? 2 : 1), hidden.end());
            hidden.push_back(addHiddenVariable(network, number, above));
        }
        std::vector<int> parents{hidden.back()};
        if (family == NetworkFamily::Cluster && number % clusterSize > 0) {
            parents.push_back(observed.back());
        }
        observed.push_back(addFamilyFeature(network, number, parents, random));
    }
    Classifier classifier = makeClassifier(network, {classVariable}, observed);
    return {.network = std::move(network), .classifier = std::move(classifier)};
}

std::vector<FamilySize> familySizes(NetworkFamily family, int mostFeatures, const Control& control) {
    std::vector<FamilySize> sizes;
    for (int features = 3; features <= mostFeatures; features += family == NetworkFamily::Ladder ? 2 : clusterSize) {
        const Project member = familyMember(family, features);
        const BlockOrder blocks = findBlockOrder(member.network, member.classifier, control);
        sizes.push_back({features, blockOrderWidth(member.network, member.classifier, blocks),
                         compileByBlocks(member.network, member.classifier, control).decisionNodeCount()});
    }
    return sizes;
}

} // namespace oddscope
