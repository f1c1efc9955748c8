#pragma once

#include "core/formats/parsing/source.h"
#include "core/network/project.h"

namespace oddscope::formats {

/// Each throws FileError, and leaves its warnings with the source.

Project readBif(Source& source);
Project readNet(Source& source);
Project readDne(Source& source);
Project readXmlBif(Source& source);
Project readXdsl(Source& source);
Project readUai(Source& source, bool firstParentFastest);

/// Whether a UAI file that has been read into `network` may come from aGrUM, and would then mean something else.
bool uaiOrderInDoubt(const Source& source, const Network& network);

} // namespace oddscope::formats
