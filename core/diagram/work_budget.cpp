#include "core/diagram/work_budget.h"

#include "core/base/error.h"

namespace oddscope {

void WorkBudget::check() const {
    control_.check();
    if (left_ == 0) {
        throw LimitError(message("The diagram is too large to answer this exactly."));
    }
}

} // namespace oddscope
