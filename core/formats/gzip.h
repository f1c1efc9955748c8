#pragma once

#include <string>
#include <string_view>

namespace oddscope {

bool isGzip(std::string_view bytes);

/// Throws FileError if the data are damaged, or unpack to more than limits::fileBytes.
std::string unpackGzip(std::string_view bytes, const std::string& fileName);

/// `bytes` must be within limits::fileBytes.
std::string packGzip(std::string_view bytes);

} // namespace oddscope
