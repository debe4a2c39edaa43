#include "core/engine/evaluate/result.h"

#include "core/model/fabric/state.h"

namespace closeup {

const Fabric& Result::fabric() const {
    return state->fabric();
}

} // namespace closeup
