#include "core/diagram/diagram.h"

#include "core/base/error.h"

namespace oddscope {

int Diagram::evaluate(std::span<const int> instance) const {
    if (std::ssize(instance) != featureCount()) {
        throw InputError(
            message("The instance has %1 features, but the diagram has %2.", instance.size(), featureCount()));
    }
    Node node = root_;
    while (!isSink(node)) {
        const int state = instance[feature(node)];
        if (state < 0 || state >= std::ssize(children(node))) {
            throw InputError(message("The instance gives feature %1 none of its states.", feature(node)));
        }
        node = child(node, state);
    }
    return decision(node);
}

} // namespace oddscope
