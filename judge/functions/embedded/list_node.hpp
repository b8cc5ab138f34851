struct ListNode {
  int val;
  ListNode* next;
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
