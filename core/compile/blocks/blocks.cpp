#include "core/compile/blocks/blocks.h"

#include "core/compile/blocks/block_compiler.h"

namespace oddscope {

Diagram compileByBlocks(const Network& network, const Classifier& classifier, const Control& control) {
    const BlockChain chain = makeBlockChain(network, classifier, findBlockOrder(network, classifier, control), control);
    return BlockCompiler(network, classifier, chain, control).compile();
}

} // namespace oddscope
