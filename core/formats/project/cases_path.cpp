#include "core/formats/project/cases_path.h"

#include "core/formats/disk.h"

namespace oddscope {

void rebaseCasesFile(WorkInHand& inHand, const std::string& from, const std::string& to) {
    const std::filesystem::path written = pathFromUtf8(inHand.casesFile);
    if (written.empty() || written.is_absolute()) {
        return;
    }
    // Links are not followed, since the window does not follow them either when it opens the project.
    const auto folderOf = [](const std::string& file) {
        std::error_code ignored; // a name that is none is refused when the project is saved
        return std::filesystem::absolute(pathFromUtf8(file), ignored).lexically_normal().parent_path();
    };
    inHand.casesFile = pathToUtf8((folderOf(from) / written).lexically_normal().lexically_proximate(folderOf(to)));
}

} // namespace oddscope
