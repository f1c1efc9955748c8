#include "app/cli/cases_input.h"

#include "app/cli/input.h"

namespace oddscope::cli {

ClassifierWithCases readClassifierWithCases(const Arguments& arguments, const Control& control) {
    const std::optional<std::string> path = arguments.text("--cases");
    ClassifierWithCases read;
    const auto openOnce = [&](const auto& owner) { // since it may be a pipe
        if (path && !read.cases) {
            read.cases.emplace(*path, expectedHeadings(owner), readTableOptions(arguments));
        }
    };
    read.project = readClassifier(arguments, control, [&](const Network& network) {
        openOnce(network);
        return read.cases ? variablesWithColumns(network, read.cases->layout()) : std::vector<int>();
    });
    openOnce(read.project);
    return read;
}

} // namespace oddscope::cli
