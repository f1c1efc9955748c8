#include "core/formats/disk.h"
#include "core/formats/files.h"
#include "core/formats/gzip.h"
#include "core/formats/recognise.h"
#include "core/formats/text.h"
#include "core/formats/writers/writers.h"
#include "core/formats/writers/writing.h"

namespace oddscope {
namespace {

using namespace formats;

const FormatInfo& outputFormat(const std::string& path) {
    const FormatInfo* chosen = formatByExtension(path);
    if (chosen != nullptr && chosen->writable) {
        return *chosen;
    }
    std::vector<std::string> extensions;
    for (const FormatInfo& info : fileFormats()) {
        if (info.writable) {
            extensions.push_back('.' + info.extensions.front());
        }
    }
    throw InputError(
        message("The name must end in the extension of a format that can be written: %1.", joinNames(extensions)));
}

/// What only a project file holds.
Losses projectLosses(const Project& project, const std::string& format) {
    Losses losses;
    if (!project.classifier.classes.empty() || !project.classifier.features.empty()) {
        losses.push_back(message("%1 does not hold the choice of class, features and rule.", format));
    }
    if (!project.instances.empty() || !project.rules.empty()) {
        losses.push_back(message("%1 does not hold saved instances or if-then rules.", format));
    }
    if (!project.baselines.empty() || !project.protectedFeatures.empty() || !project.featureOrder.empty()) {
        losses.push_back(message("%1 does not hold baselines, protected features or the order of features.", format));
    }
    if (!project.terms.empty()) {
        losses.push_back(message("%1 does not hold the costs and locks of features.", format));
    }
    if (!project.aliases.empty()) {
        losses.push_back(message("%1 does not hold the texts that stand for states in tables of cases.", format));
    }
    if (!project.intervals.empty()) {
        losses.push_back(message("The intervals that turn numbers into states are not written to %1.", format));
    }
    return losses;
}

std::string textOf(const Project& project, const FormatInfo& info, Losses& losses) {
    if (info.format == Format::Project) {
        return projectText(project);
    }
    const Network& network = project.network;
    requireWritable(network);
    validate(network); // other tools would refuse an unfinished row, or silently rescale it
    if (network.variables.empty()) {
        throw InputError(message("A network without variables can be saved only as a project."));
    }
    losses = projectLosses(project, info.name);
    switch (info.format) {
    case Format::Bif:
        return writeBif(network, losses);
    case Format::Net:
        return writeNet(network, losses);
    case Format::XmlBif:
        return writeXmlBif(network, losses);
    case Format::Xdsl:
        return writeXdsl(network, losses);
    default:
        return writeUai(network, losses);
    }
}

} // namespace

std::vector<Warning> saveProject(const Project& project, const std::string& path) {
    Losses losses;
    std::string text;
    try {
        text = textOf(project, outputFormat(path), losses);
    } catch (const InputError& error) {
        throw FileError({path}, error.cause());
    }
    requireFileSize(text.size(), path);
    if (lowerCase(path).ends_with(".gz")) {
        text = packGzip(text);
    }
    writeFileAtomically(path, text);

    std::vector<Warning> warnings;
    for (Message& loss : losses) {
        warnings.push_back({{path}, std::move(loss)});
    }
    return warnings;
}

} // namespace oddscope
