#include "core/diagram/diagram.h"

namespace oddscope {

int Diagram::evaluate(std::span<const int> instance) const {
    Node node = root_;
    while (!isSink(node)) {
        node = child(node, instance[feature(node)]);
    }
    return decision(node);
}

} // namespace oddscope
