import { copyOf, pointerTo } from '../../code/languages/go/values.js';
import { words } from '../../model/text.js';
import type { Library } from '../library.js';
import { goFunction } from './declare.js';

/** A function that returns a pointer to its argument. */
export const toPointer = goFunction(
  ({ values: [value] }, { interpreter }) => value && pointerTo(copyOf(value, interpreter), interpreter),
);

/** Before Go 1.26 a constant had no address, so hints and bounds are commonly written with one of these. */
export const pointers: Library = {
  id: 'pointers',
  modules: [
    'k8s.io/utils/ptr',
    'k8s.io/utils/pointer',
    'github.com/samber/lo',
    'github.com/google/go-github',
    'github.com/aws/aws-sdk-go/aws',
    'github.com/aws/aws-sdk-go-v2/aws',
    'github.com/Azure/azure-sdk-for-go/sdk/azcore/to',
    'google.golang.org/protobuf/proto',
  ],
  exports: Object.fromEntries(
    words('To ToPtr Ptr Bool String Int Int64 Float64').map((name) => [name, toPointer]),
  ),
};
