#include "core/explain/node_map.h"

#include "core/base/error.h"

#include <utility>

namespace oddscope {

void WorkBudget::check() const {
    control_.check();
    if (left_ == 0) {
        throw LimitError(message("The diagram is too large to answer this exactly."));
    }
}

void NodeMap::grow(const Control& control) {
    constexpr std::size_t worthAsking = 1U << 18U;
    if (slots_.size() >= worthAsking) {
        control.requireMemory(2.0 * static_cast<double>(slots_.size() * sizeof(Slot)));
    }
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.value != vacant) {
            slots_[position(slot.a, slot.b)] = slot;
        }
    }
}

} // namespace oddscope
