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
Project readXdsl(Source& source, bool firstParentFastest);
Project readUai(Source& source, bool firstParentFastest);
Project readDsc(Source& source);
Project readDsl(Source& source);

} // namespace oddscope::formats
