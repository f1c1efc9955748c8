#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

#include <memory>

namespace oddscope {

enum class Method {
    Auto,  ///< Oddscope's own compiler
    Blocks ///< the algorithm of Shih, Choi and Darwiche (2019)
};

/// What one compile leaves for the next. Threads may share it, and it is safe to keep across any change.
class CompileCache;
std::shared_ptr<CompileCache> makeCompileCache();

struct CompileOptions {
    Method method = Method::Auto;
    int threads = 0; ///< 0 uses every core
    /// The order of the result, as features, top first. When empty the compiler chooses.
    std::vector<int> order;
    bool sift = true; ///< whether to look for a smaller diagram when `order` is empty
    std::shared_ptr<CompileCache> cache;
};

/// The classifier's decision function, exactly. Throws InputError for an invalid network or classifier, Cancelled,
/// or LimitError with advice on which features to drop.
Diagram compile(const Network& network, const Classifier& classifier, const CompileOptions& options = {},
                const Control& control = Control::none());

} // namespace oddscope
