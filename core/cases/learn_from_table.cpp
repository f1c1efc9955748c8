#include "core/cases/learn_from_table.h"

#include "core/cases/reading/to_dataset.h"
#include "core/learn/learn.h"

#include <cmath>

namespace oddscope {

LearnedClassifier learnFromTable(const std::string& path, const LearningRequest& request, const Control& control) {
    if (request.intervals < 2 || !std::isfinite(request.smoothing) || request.smoothing < 0) {
        throw InputError(message("Learning needs at least 2 intervals, and a smoothing of 0 or more."));
    }
    const bool named = !request.classColumn.empty();
    const std::vector<std::string> expected(named ? 1 : 0, request.classColumn);
    const Dataset data = toDataset(readTable(CsvReader(path, expected, {request.encoding}), control), control);
    const ColumnChoices columns{named ? columnNamed(data, request.classColumn) : likelyClassColumn(data),
                                request.intervals};
    LearnOptions options{columns, request.treeAugmented ? Model::Tan : Model::Naive, request.smoothing};
    if (request.automatic) {
        options = {{columns.classColumn}, Model::Auto};
    }
    options.features = request.allFeatures ? FeatureChoice::All : FeatureChoice::Compilable;
    Learned learned = learn(data, options, control);
    LearnedClassifier result{std::move(learned.project), learned.accuracy, data.warnings};
    for (const Message& note : learned.notes) {
        result.warnings.push_back({{path}, note});
    }
    return result;
}

} // namespace oddscope
