#pragma once

#include "core/formats/files.h"
#include "core/formats/parsing/source.h"

namespace oddscope::formats {

/// Null if no format has the file's extension.
const FormatInfo* formatByExtension(std::string_view fileName);

/// Throws FileError if the bytes are of a known kind that is not text, such as a ZIP archive.
void refuseBinary(std::string_view bytes, const std::string& fileName);

/// Goes by the content, and by the extension only where the content says nothing. Fails if neither does.
Format recogniseFormat(const Source& source);

} // namespace oddscope::formats
