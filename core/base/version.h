#pragma once

namespace oddscope {

/// Such as "0.1.0".
const char* version();

} // namespace oddscope
