#pragma once

namespace oddscope {

/// Such as "0.2.0".
const char* version();

} // namespace oddscope
