struct TreeNode {
  int val;
  TreeNode* left;
  TreeNode* right;
  TreeNode(int value = 0, TreeNode* first = nullptr, TreeNode* second = nullptr)
      : val(value), left(first), right(second) {}
};
