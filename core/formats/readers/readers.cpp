#include "core/formats/readers/readers.h"

#include "core/formats/project/project_file.h"

namespace oddscope::formats {

Project readAs(Format format, Source& source, const ReadOptions& options) {
    switch (format) {
    case Format::Bif:
        return readBif(source);
    case Format::Net:
        return readNet(source);
    case Format::Uai:
        return readUai(source, options.uaiFirstParentFastest);
    case Format::XmlBif:
        return readXmlBif(source);
    case Format::Xdsl:
        return readXdsl(source, options.uaiFirstParentFastest);
    case Format::Dne:
        return readDne(source);
    case Format::Dsc:
        return readDsc(source);
    case Format::Dsl:
        return readDsl(source);
    case Format::Project:
        break;
    }
    return readProjectFile(source);
}

} // namespace oddscope::formats
