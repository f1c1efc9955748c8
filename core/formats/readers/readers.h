#pragma once

#include "core/formats/files.h"
#include "core/formats/parsing/source.h"

namespace oddscope::formats {

/// Each throws FileError, and leaves its warnings with the source.

Project readAs(Format format, Source& source, const ReadOptions& options);

Project readBif(Source& source);
Project readNet(Source& source);
Project readDne(Source& source);
Project readXmlBif(Source& source);
Project readXdsl(Source& source);
Project readUai(Source& source, bool firstParentFastest);

/// Whether a UAI file that has been read into `network` may come from aGrUM, and would then mean something else.
bool uaiOrderInDoubt(const Source& source, const Network& network);

} // namespace oddscope::formats
