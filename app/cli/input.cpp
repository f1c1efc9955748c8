#include "app/cli/input.h"

#include "app/cli/output.h"
#include "app/cli/progress_bar.h"
#include "core/cases/reading/aliases.h"
#include "core/compile/chosen_order.h"
#include "core/compile/compile.h"
#include "core/formats/files.h"
#include "core/network/edit/terms.h"

namespace oddscope::cli {

Options encodingOptions() {
    return {{"--encoding", "NAME", "The encoding of files that are not Unicode, such as GBK or Shift_JIS"}};
}

std::string readEncoding(const Arguments& arguments) {
    return arguments.text("--encoding").value_or("");
}

Options tableOptions() {
    return {
        {"--sheet", "NAME", "The sheet of a workbook (default: the first that holds a table)"},
        {"--decimal-mark", "point|comma", "Whether 1.169 is a fraction, or 1,169 is (default: as other cells show)"},
        {"--missing", "TEXT", "A mark for a missing value, in place of the usual ones such as ? and NA", true},
        {"--header-rows", "N", "How many rows the header has; 0 for none (default: as the rows show)"}};
}

TableOptions readTableOptions(const Arguments& arguments) {
    TableOptions options{.encoding = readEncoding(arguments),
                         .sheet = arguments.text("--sheet").value_or(""),
                         .headerRows = arguments.integer("--header-rows", 0, 100)};
    if (arguments.has("--decimal-mark")) {
        const bool point = arguments.choice("--decimal-mark", {"point", "comma"}) == "point";
        options.decimalMark = point ? DecimalMark::Point : DecimalMark::Comma;
    }
    if (arguments.has("--missing")) {
        options.missing = arguments.all("--missing");
    }
    return options;
}

Options aliasOptions() {
    return {{"--alias", "V=TEXT=S", "In a table of cases, read TEXT in the column of V as the state S", true}};
}

Options networkOptions() {
    return encodingOptions() +
           Options{{"--first-parent-fastest", "", "Read the tables of UAI or XDSL in the order that aGrUM writes"},
                   {"--uai-first-parent-fastest", "", "The same as --first-parent-fastest"}};
}

Project readNetwork(const Arguments& arguments, const Control& control, const std::optional<std::string>& path) {
    const std::string file = path.value_or(arguments.file());
    const bool otherOrder = arguments.has("--first-parent-fastest") || arguments.has("--uai-first-parent-fastest");
    LoadedProject loaded =
        loadProject(file, {.uaiFirstParentFastest = otherOrder, .encoding = readEncoding(arguments)});
    printWarnings(loaded.warnings);
    blamingFile(file, [&] { validate(loaded.project.network); });
    for (const std::string& text : arguments.all("--alias")) {
        setAlias(loaded.project, parseAlias(loaded.project.network, text));
    }
    control.check();
    return std::move(loaded.project);
}

Options compileOptions() {
    return classifierOptions() +
           Options{{"--method", "auto|blocks", "Oddscope's compiler (the default), or that of the 2019 paper"},
                   {"--threads", "N", "How many threads to use (default: every core)"}} +
           networkOptions();
}

Diagram compileProject(const Arguments& arguments, const Project& project, Control& control) {
    const bool byBlocks = arguments.choice("--method", {"auto", "blocks"}) == "blocks";
    const CompileOptions options{.method = byBlocks ? Method::Blocks : Method::Auto,
                                 .threads = arguments.threads(),
                                 .order = chosenOrder(project),
                                 .sift = !byBlocks};
    const ProgressBar bar("Compiling", control);
    return compile(project.network, project.classifier, options, control);
}

} // namespace oddscope::cli
